/* The whole file, ELF header included: in flat output the linker adds nothing.
   The two headers overlap, and take 104 bytes. Fields that Linux ignores hold code. */
ENTRY(tiny_start)

SECTIONS {
  . = 0x400000;                 /* so low that every address fits 32 bits */
  .image : SUBALIGN(1) {
    base = .;

    /* ELF header */
    LONG(0x464c457f)            /* magic */
    BYTE(2) BYTE(1) BYTE(1)     /* 64-bit, little-endian, version 1 */
    BYTE(0) QUAD(0)             /* the rest of e_ident, which binfmt_misc compares */
    SHORT(2) SHORT(62)          /* an executable, for x86-64 */
    *(.header.e_version)
    e_version_end = .;
    . = MAX(., base + 24);
    QUAD(tiny_start)            /* e_entry */
    QUAD(56)                    /* e_phoff */
    *(.entry.short)             /* e_shoff and e_flags */
    e_flags_end = .;
    . = MAX(., base + 52);
    SHORT(64) SHORT(56)         /* e_ehsize, e_phentsize */

    /* Program header. Its first 8 bytes are also the ELF header's last: its
       type, 1, reads as e_phnum, and the rest describes sections, which
       Linux ignores. */
    LONG(1) LONG(5)             /* load; readable and executable */
    QUAD(0) QUAD(base)          /* p_offset, p_vaddr */
    QUAD(0)                     /* p_paddr */
    QUAD(end - base)            /* p_filesz */
    QUAD(end - base)            /* p_memsz */

    /* p_align means nothing at a fixed address, so the code starts in it. The
       game comes first, within a short jump of the header. */
    code = .;
    *(.play) *(.text .text.* .ltext .ltext.*) *(.entry.long)
    data = .;
  }
}
INCLUDE rest.ld

ASSERT(e_version_end <= base + 24, "the code in e_version is longer than 4 bytes");
ASSERT(e_flags_end <= base + 52, "the code in e_shoff and e_flags is longer than 12 bytes");
ASSERT(code == base + 104, "the headers do not take 104 bytes");
ASSERT(end >= base + 112, "the file ends within its program header");
