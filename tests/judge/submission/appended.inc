
// What Jutge.org's appended code does to a submission: more names, and unsynchronised streams.
#include <signal.h>
#include <unistd.h>

#include <iostream>

struct JudgeStartUp {
    JudgeStartUp() {
        std::ios::sync_with_stdio(false);
        std::cin.tie(0);
    }
} judge_start_up;
