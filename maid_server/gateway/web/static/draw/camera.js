// Which part of a map is in view, and moving it by mouse, touch and keyboard.

const SMALLEST_CELL = 16;
const LARGEST_CELL = 260;
const LARGEST_FITTED_CELL = 110;
const TAP_SLACK = 6;
const KEY_STEP = 70;
export const ZOOM_STEP = 1.4;

const ARROWS = new Map([
  ["ArrowLeft", [1, 0]],
  ["ArrowRight", [-1, 0]],
  ["ArrowUp", [0, 1]],
  ["ArrowDown", [0, -1]],
]);

export class Camera {
  /** The centre of the view, in cells. */
  x = 0;
  y = 0;
  /** Pixels to a cell. */
  cell = 68;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  #travelled = 0;

  /**
   * @param {HTMLElement} frame
   * @param {() => void} onMove
   * @param {(x: number, y: number) => void} onTap Given a point in cells.
   */
  constructor(frame, onMove, onTap) {
    this.frame = frame;
    this.onMove = onMove;
    frame.addEventListener("pointerdown", (event) => {
      frame.setPointerCapture(event.pointerId);
      if (this.#pointers.size === 0) this.#travelled = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    frame.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    frame.addEventListener("pointerup", (event) => {
      const wasDown = this.#pointers.delete(event.pointerId);
      if (!wasDown || this.#travelled > TAP_SLACK) return;
      const offset = this.#fromCentre(event);
      onTap(this.x + offset.x / this.cell, this.y + offset.y / this.cell);
    });
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * Whether a point is in view, or within so many cells of it.
   * @param {{x: number, y: number}} point
   */
  sees(point, margin = 1) {
    const reachX = this.frame.clientWidth / this.cell / 2 + margin;
    const reachY = this.frame.clientHeight / this.cell / 2 + margin;
    return Math.abs(point.x - this.x) <= reachX && Math.abs(point.y - this.y) <= reachY;
  }

  /** @param {{x: number, y: number}} point */
  centreOn(point) {
    this.x = point.x;
    this.y = point.y;
    this.onMove();
  }

  /**
   * @param {{left: number, top: number, right: number, bottom: number}} bounds
   * @returns {boolean} Whether they fit with cells of at least `smallest` pixels. If not, nothing moves.
   */
  fit(bounds, smallest = 0) {
    const across = this.frame.clientWidth / (bounds.right - bounds.left + 1.4);
    const down = this.frame.clientHeight / (bounds.bottom - bounds.top + 1.7);
    const cell = Math.min(across, down, LARGEST_FITTED_CELL);
    if (cell < smallest) return false;
    this.cell = Math.max(cell, SMALLEST_CELL);
    this.centreOn({ x: (bounds.left + bounds.right) / 2, y: (bounds.top + bounds.bottom) / 2 + 0.2 });
    return true;
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} about The point that stays still, in pixels from the centre.
   */
  zoom(factor, about = { x: 0, y: 0 }) {
    const before = this.cell;
    this.cell = Math.min(Math.max(before * factor, SMALLEST_CELL), LARGEST_CELL);
    const shift = 1 / before - 1 / this.cell;
    this.centreOn({ x: this.x + about.x * shift, y: this.y + about.y * shift });
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  #pan(dx, dy) {
    this.centreOn({ x: this.x - dx / this.cell, y: this.y - dy / this.cell });
  }

  /** @param {MouseEvent} event */
  #fromCentre(event) {
    const box = this.frame.getBoundingClientRect();
    return { x: event.clientX - box.left - box.width / 2, y: event.clientY - box.top - box.height / 2 };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    this.#pointers.set(event.pointerId, now);
    this.#travelled += Math.hypot(now.x - before.x, now.y - before.y);
    const otherFinger = [...this.#pointers.values()].find((pointer) => pointer !== now);
    if (!otherFinger) {
      this.#pan(now.x - before.x, now.y - before.y);
      return;
    }
    const spanBefore = Math.hypot(before.x - otherFinger.x, before.y - otherFinger.y);
    const spanNow = Math.hypot(now.x - otherFinger.x, now.y - otherFinger.y);
    if (spanBefore > 0) this.zoom(spanNow / spanBefore, this.#fromCentre(event));
  }

  /**
   * On a page that scrolls, the wheel is the page's until the map has been clicked.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    const pageScrolls = document.documentElement.scrollHeight > window.innerHeight;
    if (pageScrolls && !event.ctrlKey && document.activeElement !== this.frame) return;
    event.preventDefault();
    this.zoom(Math.exp(-event.deltaY / 500), this.#fromCentre(event));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS.get(event.key);
    if (arrow) this.#pan(arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
    else if (event.key === "+" || event.key === "=") this.zoom(ZOOM_STEP);
    else if (event.key === "-") this.zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }
}
