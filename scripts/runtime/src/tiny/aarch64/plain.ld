/* The whole file, ELF header included: in flat output the linker adds nothing.
   The two headers overlap, and take 104 bytes. Fields that Linux ignores hold code. */
ENTRY(tiny_start)

SECTIONS {
  /* At this address, e_entry for an entry point in e_version is 0x14000014. As an
     instruction, that is a branch to offset 104, where the code starts. */
  . = 0x14000000;
  .image : SUBALIGN(1) {
    base = .;

    /* ELF header */
    LONG(0x464c457f)            /* magic */
    BYTE(2) BYTE(1) BYTE(1)     /* 64-bit, little-endian, version 1 */
    BYTE(0) QUAD(0)             /* the rest of e_ident, which binfmt_misc compares */
    SHORT(2) SHORT(183)         /* an executable, for aarch64 */
    *(.header.e_version)
    e_version_end = .;
    . = MAX(., base + 24);
    QUAD(tiny_start)            /* e_entry */
    QUAD(56)                    /* e_phoff */
    *(.header.e_shoff)          /* e_shoff and e_flags */
    e_flags_end = .;
    . = MAX(., base + 52);
    SHORT(64) SHORT(56)         /* e_ehsize, e_phentsize */

    /* Program header. Its first 8 bytes are also the ELF header's last: its
       type, 1, reads as e_phnum, and the rest describes sections, which
       Linux ignores. */
    LONG(1) LONG(5)             /* load; readable and executable */
    QUAD(0) QUAD(base)          /* p_offset, p_vaddr */
    *(.header.p_paddr)
    p_paddr_end = .;
    . = MAX(., base + 88);
    QUAD(end - base)            /* p_filesz */
    QUAD(end - base)            /* p_memsz */

    /* p_align means nothing at a fixed address, so the code starts in it. The
       entry code may run straight on into the game. */
    code = .;
    *(.entry) *(.play) *(.text .text.*)
    data = .;
    *(SORT_BY_NAME(.string.*))
  }
}
INCLUDE rest.ld

ASSERT(e_version_end <= base + 24, "the code in e_version is longer than 4 bytes");
ASSERT(e_flags_end <= base + 52, "the code in e_shoff and e_flags is longer than 12 bytes");
ASSERT(p_paddr_end <= base + 88, "the code in p_paddr is longer than 8 bytes");
ASSERT(code == base + 104, "the headers do not take 104 bytes");
ASSERT(end >= base + 112, "the file ends within its program header");
ASSERT((data - code) % 4 == 0, "an instruction is not aligned");
