// The shapes of what the server sends. Lengths are millimetres from the top left of the cut card.

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Box
 * @typedef {{do: string} & Record<string, unknown>} Change
 *
 * @typedef {object} Placed An element as this card draws it.
 * @property {string} id
 * @property {Box} box It is in the coordinates that `outer` takes to the card's.
 * @property {Box} parent
 * @property {number[]} outer
 * @property {number[]} matrix This adds the element's own turn to `outer`.
 * @property {boolean} flows
 * @property {boolean} isBlank
 * @property {boolean} [isEmpty] This card gives it nothing to draw.
 * @property {{field: string, zoom: number, pan: number[]} | null} art
 *
 * @typedef {object} Given An option that the layout gives.
 * @property {any} value
 * @property {string} typed
 * @property {string} place
 * @property {string | null} style
 * @property {string | null} parent
 * @property {string[]} [colors]
 * @property {string} [result] Its expression gives this on the card that is shown.
 *
 * @typedef {object} Layer
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {boolean} isItem
 * @property {string | null} parent
 * @property {boolean} isHidden
 * @property {string | null} style
 * @property {string} place
 * @property {Record<string, Given>} options
 * @property {Layer[]} children
 *
 * @typedef {object} Option A row of the language's option table.
 * @property {string} key
 * @property {string} about
 * @property {any} default
 * @property {string} kind
 * @property {string[]} choices
 * @property {string} group
 *
 * @typedef {object} Column
 * @property {string} field
 * @property {string} label
 * @property {"text" | "image" | "icon"} shows
 * @property {number} longest
 * @property {boolean} isList
 * @property {(string | number)[]} values
 * @property {string | number | null} own The card that is shown has this value.
 *
 * @typedef {object} Drawn
 * @property {string} key It names the picture.
 * @property {[number, number]} size
 * @property {Box} safeBox
 * @property {Placed[]} boxes
 *
 * @typedef {object} Described
 * @property {string} card
 * @property {number} index
 * @property {"face" | "back"} side
 * @property {string} trim
 * @property {string} safe
 * @property {number} bleed
 * @property {{name: string, isBuiltin: boolean} | null} layout
 * @property {Layer[]} layers
 * @property {(Given & {name: string})[]} variables
 * @property {string[]} styles
 * @property {string[]} colors
 * @property {Column[]} columns
 * @property {Record<string, string>} files
 * @property {string | null} undo
 * @property {string | null} redo
 * @property {string} title
 *
 * @typedef {Drawn & Described} View
 * @typedef {import("../../preview/shared/cards.js").Card} Card
 */

export {};
