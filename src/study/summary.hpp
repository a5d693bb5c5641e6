#pragma once

#include <string>

#include "study/study.hpp"

namespace sw::study {

std::string text_summary(const Findings& findings);
std::string json_summary(const Findings& findings);

}  // namespace sw::study
