// Why a file could not be read or written, in the user's language. The system says it in English.
#pragma once

#include "common/language.hpp"
#include "text/stream.hpp"

namespace barquitos {

inline Message reason_of(const std::runtime_error& error) {
    const auto* const failure = dynamic_cast<const Failure*>(&error);
    const std::error_code code = failure != nullptr ? failure->code : std::error_code();
    if (code == std::errc::no_such_file_or_directory) {
        return {"no existe ese fichero o esa carpeta", "there is no such file or folder",
                "no existeix aquest fitxer o aquesta carpeta"};
    }
    if (code == std::errc::permission_denied || code == std::errc::operation_not_permitted ||
        code == std::errc::read_only_file_system) {
        return {"no tienes permiso, o es de solo lectura",
                "you have no permission, or it is read-only",
                "no tens permís, o és només de lectura"};
    }
    if (code == std::errc::no_space_on_device || code == std::errc::file_too_large) {
        return {"no queda espacio en el disco", "the disk is full", "no queda espai al disc"};
    }
    if (code == std::errc::is_a_directory) {
        return {"es una carpeta", "it is a folder", "és una carpeta"};
    }
    if (code == std::errc::not_a_directory || code == std::errc::file_exists) {
        return {"hay un fichero donde tendría que haber una carpeta",
                "there is a file where a folder should be",
                "hi ha un fitxer on hi hauria d'haver una carpeta"};
    }
    if (code == std::errc::filename_too_long) {
        return {"el nombre es demasiado largo", "the name is too long", "el nom és massa llarg"};
    }
    if (code == std::errc::too_many_symbolic_link_levels) {
        return {"sus enlaces forman un círculo", "its links go round in a circle",
                "els seus enllaços fan un cercle"};
    }
    return {"el sistema no lo permite", "the system does not allow it", "el sistema no ho permet"};
}

}  // namespace barquitos
