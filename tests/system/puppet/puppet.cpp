// A controller that needs no interpreter, and so runs wherever the tests do. Its first argument
// says how it behaves.

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include <nlohmann/json.hpp>

#include "voxstep/io/output_file.hpp"
#include "voxstep/system/console.hpp"

namespace {

/// It falls at `speed`, through anything. On Windows its lines end in CR LF, as most programs' do.
void answer_requests(double speed) {
  for (std::string line; std::getline(std::cin, line);) {
    const auto request = nlohmann::json::parse(line);
    auto feet = request.at("position").get<std::vector<double>>();
    auto positions = nlohmann::json::array();
    for (std::size_t tick = 0; tick < request.at("inputs").size(); ++tick) {
      feet[1] -= speed * request.at("dt").get<double>();
      positions.push_back(feet);
    }
    std::cout << nlohmann::json{{"positions", positions}} << std::endl;
  }
}

/// A test sees that this process lives by the lock on that file.
void hold(const std::string& file) {
  const voxstep::OutputFile held(file);
  voxstep::write_text(file + ".taken", "");
  std::this_thread::sleep_for(std::chrono::minutes(2));
}

int behave(const std::vector<std::string>& words) {
  const std::string& mode = words.at(0);
  if (mode == "stand" || mode == "sink") {
    answer_requests(mode == "sink" ? 4 : 0);
  } else if (mode == "echo") {
    std::cout << nlohmann::json(words);
  } else if (mode == "hold") {
    hold(words.at(1));
  } else if (mode == "start") {
    return std::system(words.at(1).c_str());
  } else {
    std::cerr << "last words\n";
    return 7;
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return behave(voxstep::program_arguments(argc, argv));
  } catch (const std::exception& error) {
    std::cerr << error.what();
    return 1;
  }
}
