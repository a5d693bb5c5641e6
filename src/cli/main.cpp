#include <sys/stat.h>

#include "cli/command.hpp"

int main(int count, char** arguments) {
  // The archive, keys and reports are for the referee's account alone.
  umask(S_IRWXG | S_IRWXO);
  return sw::cli::run({arguments + 1, arguments + count});
}
