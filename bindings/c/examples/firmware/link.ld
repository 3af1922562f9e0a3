/* A small part of QEMU's MPS2 AN386. The link fails past these sizes. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 18000
  RAM : ORIGIN = 0x20000000, LENGTH = 4000
}
ENTRY(reset)
SECTIONS {
  .text : { LONG(stack_top) KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  .bss (NOLOAD) : { ram_start = .; *(.bss*) *(COMMON) . = ALIGN(8); statics_end = .; } > RAM
  .data : { *(.data*) } > RAM
  /DISCARD/ : { *(.ARM.exidx*) }
}
stack_top = ORIGIN(RAM) + LENGTH(RAM);
ASSERT(SIZEOF(.data) == 0, "reset() copies no initialised data")
