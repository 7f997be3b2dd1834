// This comes after the source in a counting build, and asks the compiler which names are the
// board's type. BARQUITOS_NAMES(F) applies F to each name, as in F(Tablero) F(Board).
#include "counting.h"

// The question compiles whatever the name is:
// - If the student has no such name, ::Name finds the struct, which the using-directive brings in.
// - If it is a type, the template is chosen, and returns whether it is the right one.
// - If it is a variable, the template does not fit, and the other function returns false_type.
#define BARQUITOS_QUESTION(Name)                                           \
    namespace barquitos_fallback {                                         \
    struct Name;                                                           \
    }                                                                      \
    using namespace barquitos_fallback;                                    \
    template <class Any_>                                                  \
    auto is_board_##Name(Any_*)->decltype(Any_::template ask_< ::Name>()); \
    std::false_type is_board_##Name(...);
#define BARQUITOS_ANSWER(Name) \
    tell_typedef_("typedef-" #Name, decltype(is_board_##Name((Asker_*)0))::value);

BARQUITOS_NAMES(BARQUITOS_QUESTION)
void barquitos_counting::tell_typedefs_() { BARQUITOS_NAMES(BARQUITOS_ANSWER) }
