// Takes a dropped or chosen picture into the project: as one card's art, or onto every card.

import { html } from "../../../preview/shared/dom.js";
import { chosen, notify } from "../dialogs.js";

/** @import {Point} from "../card/geometry.js" */
/** @import {Stage} from "../card/stage.js" */
/** @import {Session} from "../session.js" */
/** @import {Change} from "../types.js" */

const AS_ART = "This card’s art";
const ON_ALL = "On every card";

/** @param {(file: File) => void} take */
export function choosePicture(take) {
  const input = html("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp,.svg" });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  input.click();
}

/** Return the change that copies a file into art/. @param {File} file @returns {Promise<Change>} */
export function upload(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve({ do: "picture", name: file.name, data: String(reader.result).split(",")[1] ?? "" });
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
  if (
    answer === AS_ART &&
    (await setArt(session, file)) &&
    !session.view.boxes.some((one) => one.art)
  ) {
    notify("The art is set. Drag the art column onto the card to show it.");
  }
  if (answer !== ON_ALL) return;
  const [width, height] = session.view.size;
  const bitmap = await createImageBitmap(file).catch(() => ({ width: 1, height: 1 }));
  const ratio = bitmap.width / bitmap.height;
  const side = Math.round(Math.min(width, height * ratio) / 2);
  const { x, y } = point ?? { x: width / 2, y: height / 2 };
  const box = [x - side / 2, y - side / ratio / 2, side, side / ratio].map((length) =>
    Number(length.toFixed(1)),
  );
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

/** @param {Stage} stage */
export function listenToDrops(stage) {
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault(); // The browser would leave the editor, to show the file.
    const target = /** @type {Element} */ (event.target);
    const card = target.closest("[data-card]")?.getAttribute("data-card");
    if (card) setArt(stage.session, file, "art", card);
    else
      addPicture(stage, file, stage.viewport.contains(target) ? stage.pointAt(event) : undefined);
  });
}
