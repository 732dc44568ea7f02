// A table of examples: a click on a heading groups the rows, and rows can light up.

import { button } from "./server.js";

export class DataTable {
  constructor(table) {
    this.table = table;
    this.headings = [...table.tHead.rows[0].cells];
    this.names = this.headings.map((heading) => heading.textContent);
    this.rows = [...table.tBodies[0].rows];
    table.classList.add("data");
    this.headings.forEach((heading, column) => {
      heading.replaceChildren(button(this.names[column], () => this.group(column)));
    });
  }

  /** A column's cells in the printed order, or null if the table has no such column. */
  cells(name) {
    const column = this.names.indexOf(name, 1);
    return column < 0 ? null : this.rows.map((row) => row.cells[column].textContent);
  }

  /** A second click, or one on the row numbers, puts the rows back. */
  group(column) {
    if (this.headings[column].hasAttribute("aria-sort")) column = 0;
    const cell = (row) => row.cells[column].textContent;
    const values = [...new Set(this.rows.map(cell))];
    const isNumeric = values.every((value) => value === "?" || Number.isFinite(Number(value)));
    if (isNumeric) values.sort((a, b) => (a === "?") - (b === "?") || a - b);
    values.forEach((value, place) => {
      this.rows.filter((row) => cell(row) === value).forEach((row, within) => {
        row.classList.toggle("first", column > 0 && place > 0 && within === 0);
        row.classList.toggle("banded", column > 0 && place % 2 === 1);
        [...row.cells].forEach((td, n) => td.classList.toggle("key", column > 0 && n === column));
        this.table.tBodies[0].append(row);
      });
    });
    for (const heading of this.headings) heading.removeAttribute("aria-sort");
    if (column) this.headings[column].setAttribute("aria-sort", isNumeric ? "ascending" : "other");
  }

  /** Rows count from 0. */
  light(rows = [], partly = []) {
    this.rows.forEach((row, place) => {
      row.classList.toggle("lit", rows.includes(place));
      row.classList.toggle("partly", partly.includes(place));
    });
  }

  /** Mark these columns; with null, or with all, none. */
  pick(names) {
    const isPicked = (n) => names?.length < this.names.length - 1 && n > 0 && names.includes(this.names[n]);
    for (const row of this.table.rows) {
      [...row.cells].forEach((cell, n) => cell.classList.toggle("picked", isPicked(n)));
    }
  }

  /** A copy with only the lit rows, for a screen too narrow to keep the table in view. */
  excerpt() {
    const copy = this.table.cloneNode(true);
    for (const control of copy.querySelectorAll("button")) control.replaceWith(control.textContent);
    for (const row of copy.querySelectorAll("tbody tr:not(.lit)")) row.remove();
    return copy;
  }
}
