#include "campaign/lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <system_error>
#include <thread>

namespace sw::campaign {

Lock::Lock(const std::filesystem::path& folder, std::chrono::seconds patience)
    : file_(open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category(), "cannot lock " + folder.string());
  const auto give_up = std::chrono::steady_clock::now() + patience;
  while (flock(file_, LOCK_EX | LOCK_NB) != 0) {
    if (std::chrono::steady_clock::now() >= give_up) {
      close(file_);
      throw Busy("another serpentwake is at work on this campaign; try again when it has finished");
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

Lock::~Lock() { close(file_); }

}  // namespace sw::campaign
