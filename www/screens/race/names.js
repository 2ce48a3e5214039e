// What riders are called on the screen. The log, the transcript and the record keep the game's own names.

const YOU = "You";
const BOT_NAMES = ["Tam", "Wren", "Pip", "Juno", "Bram", "Odo"];

/**
 * A seat keeps its own name when it was given one, or when its nickname is taken.
 * @param {{ name: string, givenName: string, isBot: boolean }[]} riders
 */
export function shownNames(riders) {
  const hasOnePerson = riders.filter((rider) => !rider.isBot).length === 1;
  return riders.map(({ name, givenName, isBot }, seat) => {
    const nickname = isBot ? BOT_NAMES[seat] : hasOnePerson ? YOU : name;
    return givenName || riders.some((other) => other.givenName === nickname) ? name : nickname;
  });
}

/**
 * The words that agree with a name.
 * @param {string} name
 */
export const grammar = (name) =>
  name === YOU
    ? { is: "You are", was: "You were", whose: "your", whom: "you", turn: "It is your turn." }
    : { is: `${name} is`, was: `${name} was`, whose: `${name}'s`, whom: name, turn: `${name}, it is your turn.` };
