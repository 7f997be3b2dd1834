// The standard algorithms on a whole container, as C++20 has them.
#pragma once

#include <algorithm>
#include <vector>

namespace barquitos {

template <typename Items, typename Test>
bool any_of(const Items& items, Test test) {
    return std::any_of(items.begin(), items.end(), test);
}

template <typename Items, typename Test>
bool all_of(const Items& items, Test test) {
    return std::all_of(items.begin(), items.end(), test);
}

template <typename Items, typename Test>
auto find_if(Items& items, Test test) -> decltype(items.begin()) {
    return std::find_if(items.begin(), items.end(), test);
}

template <typename Items, typename Wanted>
bool contains(const Items& items, const Wanted& wanted) {
    return std::find(items.begin(), items.end(), wanted) != items.end();
}

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

template <typename Items, typename Test>
void erase_where(Items& items, Test test) {
    items.erase(std::remove_if(items.begin(), items.end(), test), items.end());
}

}  // namespace barquitos
