/* What follows the code and the texts, under every header. */
SECTIONS {
  /* The compiler's constants keep their alignment: a vector load may fault without it. */
  .constants : { *(.rodata .rodata.* .lrodata .lrodata.* .data.rel.ro .data.rel.ro.* .data.DW.ref.*) }
  .got : { *(.got .got.plt) }
  end = .;

  .variables : { *(.data .data.* .ldata .ldata.* .bss .bss.* .lbss .lbss.* COMMON) }
  .constructors : { KEEP(*(.preinit_array .init_array .init_array.* .ctors .ctors.*)) }
  /DISCARD/ : { *(.eh_frame .eh_frame_hdr .gcc_except_table* .comment .note.* .debug_gdb_scripts) }
}

/* The precompiled `core` names this in its unwinding tables. Nothing unwinds. */
PROVIDE(rust_eh_personality = 0);

ASSERT(SIZEOF(.variables) == 0,
  "only the stack of a bare program is writable: keep changing values in locals, not in a static");
ASSERT(SIZEOF(.constructors) == 0, "a bare program has nothing that would run a constructor");
ASSERT(tiny_start >= base && tiny_start < data, "the entry point is not in the code");
