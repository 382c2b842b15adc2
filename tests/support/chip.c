// An ATmega328P in simavr, stepped by commands on standard input. See chip.rs for the other end.
//
//   chip FILE.hex        runs a sketch
//   chip FILE.hex boot   runs a bootloader, as after a press of the reset button

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_eeprom.h>
#include <simavr/avr_extint.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_hex.h>

// Debian's optiboot is too long for its own address, and runs as well from here.
enum { BOOT_ADDRESS = 0x7c00, RAM_START = 0x100, UNTOUCHED = 0xa5, BUTTON_MASK = 0x1c, QUEUE_SIZE = 65536 };

static avr_t *avr;
static uint8_t levels = BUTTON_MASK;
static uint8_t queue[QUEUE_SIZE];
static uint16_t queue_in, queue_out;
static int uart_has_room;

static avr_irq_t *uart(int line) { return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), line); }

static void report(avr_irq_t *irq, uint32_t value, void *name) {
  (void)irq;
  printf("%s %llu %u\n", (const char *)name, (unsigned long long)avr->cycle, value);
}

static void feed_uart(void) {
  while (uart_has_room && queue_out != queue_in) avr_raise_irq(uart(UART_IRQ_INPUT), queue[queue_out++]);
}

static void set_room(avr_irq_t *irq, uint32_t value, void *has_room) {
  (void)irq, (void)value;
  uart_has_room = has_room != NULL;
}

// A pull-up overrides a pin unless its level is also set as external.
static void drive_buttons(void) {
  avr_ioport_external_t external = {.name = 'D', .mask = BUTTON_MASK, .value = levels};
  avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL('D'), &external);
  for (int pin = 2; pin <= 4; pin++) {
    avr_irq_t *irq = avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), pin);
    irq->flags &= ~IRQ_FLAG_FILTERED;
    avr_raise_irq(irq, levels >> pin & 1);
  }
}

// Runs after every reset, the watchdog's too.
static void (*chip_reset)(avr_t *);
static int was_reset = 1;
static void note_reset(avr_t *chip) {
  if (chip_reset) chip_reset(chip);
  was_reset = 1;
}

static avr_cycle_count_t stop_here(avr_t *chip, avr_cycle_count_t when, void *unused) {
  (void)chip, (void)when, (void)unused;
  return 0;
}

// The core runs in long strides between timers, which is much faster, so the end needs a timer too.
static void run_until(avr_cycle_count_t cycle) {
  feed_uart();
  if (avr->cycle < cycle) avr_cycle_timer_register(avr, cycle - avr->cycle, stop_here, NULL);
  while (avr->cycle < cycle) {
    if (was_reset) {
      uint32_t no_sleep_or_echo = 0;
      avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_sleep_or_echo);
      drive_buttons();
      was_reset = 0;
      avr->run_cycle_limit = 1000;
      // Or simavr would poll D2 and D3 at every cycle while they are low, for interrupts that are off.
      for (uint8_t line = 0; line < 2; line++) avr_extint_set_strict_lvl_trig(avr, line, 0);
    }
    if (avr_run(avr) == cpu_Crashed) exit(3);
  }
}

static void load(const char *file, int is_bootloader) {
  ihex_chunk_p chunks;
  const int count = read_ihex_chunks(file, &chunks);
  if (count <= 0) exit(2);
  for (int i = 0; i < count; i++) {
    const uint32_t address = chunks[i].baseaddr + (is_bootloader ? BOOT_ADDRESS - chunks[0].baseaddr : 0);
    if (address + chunks[i].size <= avr->flashend) memcpy(avr->flash + address, chunks[i].data, chunks[i].size);
  }
  avr->codeend = avr->flashend;
  if (is_bootloader) {
    avr->pc = avr->reset_pc = BOOT_ADDRESS;
    avr_regbit_set(avr, avr->reset_flags.extrf);
  }
}

static int untouched_ram(void) {
  int longest = 0;
  for (int address = RAM_START, run = 0; address <= avr->ramend; address++) {
    run = avr->data[address] == UNTOUCHED ? run + 1 : 0;
    if (run > longest) longest = run;
  }
  return longest;
}

int main(int argc, char **argv) {
  avr = avr_make_mcu_by_name("atmega328p");
  if (argc < 2 || !avr) return 2;
  avr_init(avr);
  avr->frequency = 16000000;
  chip_reset = avr->reset;
  avr->reset = note_reset;
  memset(avr->data + RAM_START, UNTOUCHED, avr->ramend + 1 - RAM_START);
  load(argv[1], argc > 2);
  avr_irq_register_notify(uart(UART_IRQ_OUTPUT), report, "tx");
  avr_irq_register_notify(uart(UART_IRQ_OUT_XON), set_room, "yes");
  avr_irq_register_notify(uart(UART_IRQ_OUT_XOFF), set_room, NULL);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('B'), 5), report, "light");
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('B'), 0), report, "buzzer");

  char command[16];
  unsigned long long first, second;
  while (scanf("%15s %llu %llu", command, &first, &second) == 3) {
    uint8_t byte = (uint8_t)second;
    avr_eeprom_desc_t cell = {.ee = &byte, .offset = (uint16_t)first, .size = 1};
    if (!strcmp(command, "contacts")) {
      run_until(first);
      levels = (uint8_t)(~second << 2) & BUTTON_MASK;
      drive_buttons();
    } else if (!strcmp(command, "rx")) {
      queue[queue_in++] = byte;
    } else if (!strcmp(command, "ram")) {
      avr->data[first] = byte;
    } else if (!strcmp(command, "eeprom")) {
      avr_ioctl(avr, AVR_IOCTL_EEPROM_SET, &cell);
    } else if (!strcmp(command, "reset")) {
      queue_out = queue_in;
      avr_reset(avr);
    } else if (!strcmp(command, "measure")) {
      printf("untouched 0 %d\n", untouched_ram());
    } else if (!strcmp(command, "run")) {
      run_until(first);
      printf("done 0 0\n");
      fflush(stdout);
    }
  }
  return 0;
}
