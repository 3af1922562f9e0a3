/* The firmware handles no interrupt, so it names none. */
