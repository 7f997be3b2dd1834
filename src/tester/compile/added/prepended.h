// This goes before the source, so that probe_ runs before the student's globals are made.
// Homebrew's g++ has no constructor priorities, but every compiler keeps the order within one file.
// It includes nothing, or it would hide an #include that the source lacks.
#pragma GCC system_header
namespace barquitos_appended {
bool probe_();
static const bool probed_ = probe_();
}  // namespace barquitos_appended
