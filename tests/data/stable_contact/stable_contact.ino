// A plain box: it prints a word once a contact has been stable for 10 ms, as Bounce2 does by default.

const char *const WORDS[] = {"LEFT", "RIGHT", "ENTER"};
bool seen[3], down[3];
unsigned long changed[3];

void setup() {
  Serial.begin(115200);
  for (uint8_t i = 0; i < 3; i++) pinMode(2 + i, INPUT_PULLUP);
}

void loop() {
  for (uint8_t i = 0; i < 3; i++) {
    const bool touches = digitalRead(2 + i) == LOW;
    if (touches != seen[i]) changed[i] = millis();
    seen[i] = touches;
    if (touches == down[i] || millis() - changed[i] < 10) continue;
    down[i] = touches;
    if (touches) Serial.println(WORDS[i]);
  }
}
