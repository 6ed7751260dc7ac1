/* The whole file, ELF header included: in flat output the linker adds nothing.
   Fields that no loader reads take the sections named after them. One that is
   too large moves `.` backwards, and the link fails. */
ENTRY(tiny_start)

SECTIONS {
  . = 0x400000;
  .image : SUBALIGN(1) {
    base = .;

    /* ELF header */
    LONG(0x464c457f)          /* magic */
    BYTE(2) BYTE(1) BYTE(1)   /* 64-bit, little-endian, version 1 */
    *(.header.e_ident)        /* the rest of e_ident: 9 bytes */
    . = base + 16;
    SHORT(2) SHORT(62)        /* an executable, for x86-64 */
    *(.header.e_version)      /* 4 bytes */
    . = base + 24;
    QUAD(tiny_start)         /* e_entry */
    QUAD(56)                  /* e_phoff */
    *(.header.e_shoff)        /* e_shoff and e_flags: 12 bytes */
    . = base + 52;
    SHORT(64) SHORT(56)       /* e_ehsize, e_phentsize */

    /* Program header. Its first 8 bytes are also the ELF header's last: its
       type, 1, reads as e_phnum, and the rest describes sections, which no
       loader reads. */
    LONG(1) LONG(5)           /* load; readable and executable */
    QUAD(0) QUAD(base)        /* p_offset, p_vaddr */
    *(.header.p_paddr)        /* 8 bytes */
    . = base + 88;
    QUAD(end - base)          /* p_filesz */
    QUAD(end - base)          /* p_memsz */

    /* p_align means nothing at a fixed address, so the code starts in it. */
    code = .;
    *(.before_play) *(.play) *(.text .text.*)
    data = .;
    *(SORT_BY_NAME(.string.*))
  }
  /* The compiler's constants keep their alignment: `movaps` faults without it. */
  .constants : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.* .got) }
  end = .;
  /DISCARD/ : { *(.eh_frame .eh_frame_hdr .comment .note.*) }
}
