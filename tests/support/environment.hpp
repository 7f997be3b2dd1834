// Changes environment variables for one test.
#pragma once

#include <cstdlib>
#include <map>
#include <string>

#include "platform/system.hpp"

namespace barquitos {

// Puts them back afterwards. An empty value removes the variable.
class Environment {
public:
    explicit Environment(const std::map<std::string, std::string>& variables) {
        for (const auto& [name, value] : variables) {
            before_[name] = environment_variable(name.c_str());
            set(name, value);
        }
    }
    Environment(const Environment&) = delete;
    Environment& operator=(const Environment&) = delete;
    ~Environment() {
        for (const auto& [name, value] : before_) set(name, value);
    }

private:
    static void set(const std::string& name, const std::string& value) {
#ifdef _WIN32
        _putenv_s(name.c_str(), value.c_str());
#else
        value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
#endif
    }

    std::map<std::string, std::string> before_;
};

}  // namespace barquitos
