// What a view is, and the elements, numbers and words that it is made of.
// A state is always written (low, sum), and a position never is.

/**
 * @typedef {Content[]} Contents
 * @typedef {Node | string | number | Contents} Content
 *
 * @typedef {object} Frame What one step shows.
 * @property {Content} sentence
 * @property {Content} panel
 * @property {(at: number) => string} note The number under a cell's own, if it has one yet.
 * @property {(at: number) => Record<string, boolean>} classes
 * @property {Record<string, string>} key What each class means. Only those on the board are listed.
 * @property {(width: number, height: number) => Chart} [chart] It is drawn in the panel's `#chart`, once that has a size.
 * @property {"best" | "wrong"} [verdict] Playing rests at a step that has one.
 *
 * @typedef {{drawing: SVGElement, key?: Content}} Chart
 *
 * @typedef {object} View
 * @property {number} last The last step; the first is 0.
 * @property {(step: number) => Frame} frame
 * @property {(at: number) => number} stepOf The step that fills a cell.
 */

/** @template {HTMLElement} T @param {string} id @param {new () => T} kind @returns {T} */
function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
function part(id) {
  return byId(id, HTMLElement);
}

/** The size of the page's type, which grows on a large screen. */
function remPixels() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** @param {Content} content @returns {(Node | string)[]} */
function nodes(content) {
  if (Array.isArray(content)) return content.flatMap(nodes);
  return [typeof content === "number" ? signed(content) : content];
}

/** @param {Element} parent @param {Content} content */
function fill(parent, content) {
  parent.replaceChildren(...nodes(content));
}

/** @param {string} tag @param {string} className @param {Content[]} content */
function element(tag, className, ...content) {
  const made = document.createElement(tag);
  made.className = className;
  fill(made, content);
  return made;
}

/** An element of a drawing. @param {string} tag @param {Record<string, string | number>} attributes @param {Content[]} content */
function shape(tag, attributes, ...content) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  fill(made, content);
  return made;
}

/** The place in a panel for its frame's chart. @param {string} className */
function chartPlace(className) {
  return Object.assign(element("div", className), { id: "chart" });
}

/** At least the width of a number or a state in a drawing, in DejaVu Sans Bold, the widest usual font. @param {string} text */
function widthOf(text) {
  return [...text].reduce((width, letter) => width + ("(), ".includes(letter) ? 5.5 : letter === "−" ? 11 : 9.1), 0);
}

/**
 * A template whose values may be elements.
 * @param {TemplateStringsArray} words @param {Content[]} values @returns {Content}
 */
function say(words, ...values) {
  return words.map((part, index) => [part.replace(/\n\s*/g, " "), values[index] ?? ""]);
}

/** @param {Content} content @param {string} [className] */
function bold(content, className = "") {
  return element("b", className, content);
}

/** Bold words that may wrap. @param {Content} content */
function strong(content) {
  return element("strong", "", content);
}

/** @param {number} number */
function signed(number) {
  return String(number).replace("-", "−");
}

/** A number as a term of a sum, such as "− 3". @param {number} number */
function term(number) {
  return number < 0 ? `− ${-number}` : `+ ${number}`;
}

/** A number that is taken away, such as "− (−3)". @param {number} number */
function minus(number) {
  return number < 0 ? `− (${signed(number)})` : `− ${number}`;
}

/** @param {number} count @param {string} thing */
function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {State} state */
function stateName([low, sum]) {
  return `(${signed(low)}, ${signed(sum)})`;
}

/** @param {Grid} grid @param {number} at */
function place({ cols }, at) {
  return `row ${Math.floor(at / cols)}, column ${at % cols}`;
}

/** @param {Content[]} items @param {string} between @returns {Content} */
function joined(items, between) {
  return items.map((item, index) => [index > 0 ? between : "", item]);
}

/** Lines of working in two columns. @param {[Content, Content][]} lines @param {string} [className] */
function working(lines, className = "") {
  const parts = lines.flat().map((part) => element("div", "", part));
  return element("div", `working ${className}`, parts);
}

/** The classes that draw a route, with the knight at its end. @param {Grid} grid @param {number[]} route @returns {Frame["classes"]} */
function routeClasses(grid, route) {
  return (at) => {
    const [index, { above, left }] = [route.indexOf(at), neighbours(grid, at)];
    const [now, from] = [index === route.length - 1, route[index - 1]];
    return { route: index >= 0, now, knight: now, "from-above": from === above, "from-left": from === left };
  };
}
