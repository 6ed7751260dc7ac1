/* The whole file, ELF header included. The program header starts inside e_entry,
   and the two take 73 bytes. The price is that the entry point must lie from offset
   256 to 511, and that no address fits 32 bits. */
ENTRY(tiny_start)

SECTIONS {
  . = 0x50000000000;
  .image : SUBALIGN(1) {
    base = .;
    LONG(0x464c457f)            /* magic */
    BYTE(2) BYTE(1) BYTE(1)     /* 64-bit, little-endian, version 1 */
    BYTE(0) QUAD(0)             /* the rest of e_ident, which binfmt_misc compares */
    SHORT(2) SHORT(62)          /* an executable, for x86-64 */
    *(.header.e_version)        /* Linux ignores it, so it holds code */
    e_version_end = .;
    . = MAX(., base + 24);

    /* e_entry is ?? 01 00 00 00 05 00 00. From its second byte on it is also
       p_type, 1 for "load", and p_flags, 5 for "readable and executable". */
    QUAD(tiny_start)
    QUAD(25) BYTE(0)            /* e_phoff; after its first byte, p_offset: 0 */
    QUAD(base)                  /* p_vaddr, over e_shoff */
    BYTE(0) SHORT(0)            /* p_paddr, ignored: over e_flags and the next three */
    SHORT(64) SHORT(56)         /* e_ehsize, e_phentsize */
    BYTE(1)                     /* e_phnum, whose high byte is the low one of p_filesz */

    /* So the size is rounded up to 256. A page is zero past the end of its file. */
    QUAD(ALIGN(end - base, 256))  /* p_filesz */
    QUAD(ALIGN(end - base, 256))  /* p_memsz */

    /* p_align means nothing at a fixed address, so the code starts in it. The
       game comes first, within a short jump of the header. */
    code = .;
    *(.play) *(.text .text.* .ltext .ltext.*) *(.entry.*)
    data = .;
  }
}
INCLUDE rest.ld

ASSERT(e_version_end <= base + 24, "the code in e_version is longer than 4 bytes");
ASSERT(code == base + 73, "the headers do not take 73 bytes");
ASSERT((tiny_start - base) >> 8 == 1, "the entry point is not between offsets 256 and 511");
