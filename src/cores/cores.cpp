#include "cores/cores.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace sw {

void on_all_cores(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_work = [&] {
    for (std::size_t number = next++; number < count; number = next++) work(number);
  };
  // Each waits for its thread when it goes, so none outlives what it works on.
  std::vector<std::future<void>> others;
  for (std::size_t core = 1; core < std::min<std::size_t>(std::thread::hardware_concurrency(), count); ++core)
    others.push_back(std::async(std::launch::async, take_work));
  take_work();
  for (auto& other : others) other.get();
}

}  // namespace sw
