/* For an ordinary ELF file: one segment, readable and executable, as in a flat one.
   Segments of the linker's choosing would share a page, and the last would take
   the right to execute it away. */
PHDRS { image PT_LOAD FLAGS(5); }

/* GNU ld wants some section assigned to it, and then puts the others there too. */
SECTIONS { .segment : { } :image }
