int nothing_else;
