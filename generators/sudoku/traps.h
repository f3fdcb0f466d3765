// Boards that break no rule but have no completion. A move is a row, a column and a digit.
#pragma once

#include <array>
#include <string_view>

namespace sudoku {

// Backtracking in a fixed order fills most of the board in every way before it meets one of these.
inline constexpr std::array<std::string_view, 7> kSparseTraps = {
    "111 122 133 244 374",                  // a digit with no place in a box
    "111 122 244 255 374 385",              // two digits for one cell of a row
    "111 244 255 266 374 385 396",          // three digits for two cells
    "141 152 163 174 215 226 237",          // two digits for three cells
    "161 192 214 444 574 754 884",          // a digit with no place in a row
    "241 252 371 382 421 522 731 832",      // two digits for one corner of a box
    "121 132 143 154 228 339 415 516 617",  // a cell with no digit
};

// Filling in forced cells does not refute these. They come from hill climbing on the size of the
// search tree, and each can be completed once any one of its moves is left out.
inline constexpr std::array<std::string_view, 4> kDeepTraps = {
    "229 261 476 481 497 514 598 616 643 655 922 967",
    "124 193 251 354 375 425 447 452 481 513 527 555 636 648 717 722 834 873 986 998",
    "117 144 232 261 273 328 346 397 411 426 489 547 574 586 641 687 716 727 734 788 885",
    "121 224 249 281 325 352 378 383 455 498 528 556 661 674 695 836 899 958 965 991",
};

}  // namespace sudoku
