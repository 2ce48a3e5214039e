// Graphs that become maps in the editor.

import { expect, fixture, PHONE, test } from "./player.js";

const notes = (player) => player.page.getByRole("note", { name: "How the graph was read" });

/** A map's exits like `Hall>1`, under the names that the graph had, and how many rooms it has. */
function graphOf(map) {
  const names = new Map([...map.matchAll(/^# Room (\d+) was "(.*)"\.$/gm)].map(([, id, name]) => [id, name]));
  const name = (id) => names.get(id) ?? id;
  const rooms = [...map.matchAll(/^([1-9]\d*) \((.*)\)$/gm)];
  const exits = rooms.flatMap(([, id, listed]) => (listed.match(/\d+/g) ?? []).map((to) => `${name(id)}>${name(to)}`));
  return { exits: exits.toSorted().join(" "), rooms: rooms.length };
}

async function open(player, content) {
  await player.press("Open");
  await player.chooseFile("Open a file", content);
}

test.beforeEach(({ player }) => player.visit("#/editor"));

for (const [how, give] of [
  ["opened", open],
  ["pasted", (player, text) => player.write(text)],
]) {
  test(`every case gives its hallways when ${how}, and no error shows first`, async ({ player }) => {
    const errors = await player.page.locator(".editor").evaluateHandle((editor) => {
      const seen = [];
      const look = () => editor.querySelector(".finding.bad, .problem.error") && seen.push(editor.textContent);
      new MutationObserver(look).observe(editor, { childList: true, subtree: true, attributes: true });
      return seen;
    });
    for (const [file, { note, ...graph }] of Object.entries(JSON.parse(fixture("cases/import/expected.json")))) {
      await give(player, fixture(`cases/import/${file}`));
      expect(graphOf(await player.textBox.inputValue()), file).toEqual(graph);
      await expect(notes(player)).toContainText(note.replaceAll("`", ""));
    }
    expect(await errors.jsonValue()).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("what was read stays in sight with “Make them two-way”, through a reload, until the next edit", async ({
    player,
  }) => {
    await player.write("from,to\n1,2\n2,3\n");
    await player.passTime(60_000);
    await player.reload();
    await expect(player.button("Make them two-way")).toBeInViewport({ ratio: 1 });
    await player.press("Make them two-way");
    await expect(notes(player)).toContainText("Every hallway is two-way.");
    await expect(player.button("Make them two-way")).toHaveCount(0);
    await player.press("Place them for me");
    await player.reload();
    await expect(notes(player)).toHaveCount(0);
  });
});

test("a graph that is not UTF-8 is refused at its line, and UTF-16 is read", async ({ player }) => {
  const graph = "from,to\nHall,Küche\n";
  await open(player, Buffer.from(graph, "latin1"));
  await expect(player.problems).toContainText(/Error at line 2, column 1\s+This line is not UTF-8/);
  await open(player, Buffer.from(`\ufeff${graph}`, "utf16le"));
  expect(graphOf(await player.textBox.inputValue()).exits).toBe("Hall>Küche");
});

test("a draft with no title is listed by its size", async ({ player }) => {
  await player.write("from,to\nHall,Pit\nPit,Den\n");
  expect(await player.listed()).toEqual([expect.stringMatching(/^Untitled map of 3 rooms/)]);
});

test("“Paste a map” with nothing pasted asks for a text", async ({ player }) => {
  await player.onIsland("Paste a map");
  await player.paste(player.dialog.locator("textarea"), " ");
  await expect(player.dialog.getByRole("alert")).toContainText("Copy a map first");
});

test("“Paste a map” takes a graph to the editor", async ({ player }) => {
  await player.onIsland(/^Paste a map/);
  await player.paste(player.dialog.locator("textarea"), fixture("cases/import/row-index.csv"));
  await expect(player.dialog).toHaveCount(0);
  await expect(player.textBox).toHaveValue(/^11 \(12,14\)/);
  await expect(notes(player)).toBeVisible();
});

test("a graph of 5,000 named rooms can be given a start, a dragon and a sword, and played", async ({
  player,
  page,
}) => {
  const name = (nth) => `The chamber numbered ${nth}`;
  await open(player, Array.from({ length: 4999 }, (_, nth) => `${name(nth >> 1)},${name(nth + 1)}\n`).join(""));
  await expect(page.locator(".card.large")).toBeVisible();
  await player.press("Make them two-way");
  await player.press("Place them for me", /^Put a sword in room/);
  await expect(player.verdict).toContainText("Ready to explore");
  const start = await page.getByLabel("Start in room").inputValue();
  expect(await player.downloadFromMenu("Download text")).toContain(`# Room 5000 was "${name(4999)}".`);
  await player.press("Play this map");
  await player.isIn(start);
});
