// Takes a dropped or chosen picture into the project: as one card's art, or onto every card.

import { html } from "../../../preview/shared/dom.js";
import { chosen, notify } from "../dialogs.js";

/** @import {Point} from "../card/geometry.js" */
/** @import {Stage} from "../card/stage.js" */
/** @import {Session} from "../session.js" */
/** @import {Change} from "../types.js" */

const AS_ART = "This card’s art";
const ON_ALL = "On every card";
export const FONT_FILES = ".ttf,.otf,.ttc,.otc";

/** @param {(file: File) => void} take */
export function chooseFile(take, accept = ".png,.jpg,.jpeg,.webp,.svg") {
  const input = html("input", { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  input.click();
}

/** Return the change that copies a file into the project. @param {File} file @returns {Promise<Change>} */
export function upload(file, kind = "picture") {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve({ do: kind, name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}

/** @param {Session} session @param {File} file */
export async function setArt(session, file, field = "art", card = session.view.card) {
  return session.change("Set the art", [
    await upload(file),
    { do: "cell", card, field, usesPicture: true },
  ]);
}

/** @param {Stage} stage @param {File} file @param {Point} [point] */
export async function addPicture(stage, file, point) {
  const { session } = stage;
  const art = point && stage.elementsAt(point).find((one) => one.art)?.art;
  if (art) return setArt(session, file, art.field);
  const answer = await chosen(
    "Where does this picture go?",
    `${file.name} will be copied into the project’s art folder.`,
    [ON_ALL, AS_ART],
  );
  if (!answer) return;
  const [width, height] = session.view.size;
  const bitmap = await createImageBitmap(file).catch(() => ({ width: 1, height: 1 }));
  const ratio = bitmap.width / bitmap.height;
  const side = Math.round(Math.min(width, height * ratio) / 2);
  const { x, y } = point ?? { x: width / 2, y: height / 2 };
  const box = [x - side / 2, y - side / ratio / 2, side, side / ratio].map((length) =>
    Number(length.toFixed(1)),
  );
  if (answer === AS_ART) {
    const art = { type: "image", box, src: "{{ card.art }}" };
    const isShown = [...session.layers.values()].some(({ options }) =>
      options.src?.typed.includes("card.art"),
    );
    const isDesigned = session.view.layout !== null;
    return session.change("Set the art", [
      await upload(file),
      { do: "cell", field: "art", usesPicture: true },
      ...(isDesigned && !isShown ? [{ do: "add", parent: "", name: "art", element: art }] : []),
    ]);
  }
  // A picture with the card's own proportions is a frame, drawn for the whole card.
  const isFrame = ratio !== 1 && Math.abs((ratio * height) / width - 1) < 0.01;
  const isBledFrame =
    ratio !== 1 &&
    Math.abs((ratio * (height + 2 * session.view.bleed)) / (width + 2 * session.view.bleed) - 1) <
      0.01;
  const element = {
    type: "image",
    ...(isFrame || isBledFrame ? { box: isFrame ? "trim" : "bleed" } : { box, fit: "contain" }),
  };
  const name =
    file.name
      .replace(/\.\w+$/, "")
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, "-") || "picture";
  session.change("Add a picture", [
    await upload(file),
    { do: "add", parent: "", name, element, usesPicture: true },
  ]);
}

/** Give each picture to the card that it is named after. @param {Session} session @param {File[]} files */
async function setArtByName(session, files) {
  const key = (/** @type {string} */ name) =>
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  /** @type {Change[]} */
  const changes = [];
  const strays = [];
  for (const file of files) {
    const stem = key(file.name.replace(/\.\w+$/, ""));
    const cards = session.cards.filter(
      ({ id, name }) => stem && [key(id), key(name)].includes(stem),
    );
    if (cards.length) changes.push(await upload(file));
    else strays.push(file.name);
    changes.push(
      ...cards.map(({ uid }) => ({ do: "cell", card: uid, field: "art", usesPicture: true })),
    );
  }
  const isSaved = !changes.length || (await session.change("Set the art", changes));
  if (isSaved && strays.length)
    notify(`No card is named like ${strays.join(", ")}. Drop each of these on its card.`, "error");
}

/** @param {Stage} stage */
export function listenToDrops(stage) {
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const [file] = files;
    if (!file) return;
    event.preventDefault(); // The browser would leave the editor, to show the file.
    const target = /** @type {Element} */ (event.target);
    const card = target.closest("[data-card]")?.getAttribute("data-card");
    const isFont = FONT_FILES.split(",").some((end) => file.name.toLowerCase().endsWith(end));
    if (isFont)
      stage.session.change(
        "Add a font",
        await Promise.all(files.map((one) => upload(one, "font"))),
      );
    else if (files.length > 1) setArtByName(stage.session, files);
    else if (card) setArt(stage.session, file, "art", card);
    else
      addPicture(stage, file, stage.viewport.contains(target) ? stage.pointAt(event) : undefined);
  });
}
