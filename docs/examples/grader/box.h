#pragma once

// Rows, columns and boxes count from 0. Boxes are numbered left to right, then top to bottom.
int box_of(int row, int column);
