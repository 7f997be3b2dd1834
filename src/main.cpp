#include "commands.hpp"

int main(int argc, char** argv) { return barquitos::run_program(argc, argv); }
