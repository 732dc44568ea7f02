// Each chart is drawn from the table under it; and the class list's search.

import { isFound } from "../server.js";

const look = getComputedStyle(document.body);
const colour = (name) => look.getPropertyValue(`--${name}`);
Object.assign(Chart.defaults, { color: colour("faint"), borderColor: colour("line"), animation: false });
Chart.defaults.font.family = look.fontFamily;

for (const canvas of document.querySelectorAll(".chart canvas")) {
  const table = canvas.closest(".card").querySelector("table");
  const rows = [...table.tBodies[0].rows];
  const { axis, most } = canvas.dataset;
  const isAcross = axis === "y";
  const names = rows.map((row) => row.cells[0].textContent.replace(/\s+/g, " ").trim());
  const [nameHead, valueHead] = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);
  const shortened = (name) => {
    const longest = /[\u4e00-\u9fff]/.test(name) ? 13 : 24;
    return name.length > longest ? `${name.slice(0, longest - 1)}…` : name;
  };
  new Chart(canvas, {
    type: "bar",
    data: {
      labels: names,
      datasets: [{
        data: rows.map((row) => Number(row.cells[1].dataset.value)),
        backgroundColor: colour("accent"),
        maxBarThickness: isAcross ? 18 : undefined,
        categoryPercentage: isAcross ? 0.8 : 1,
        borderRadius: 2,
      }],
    },
    options: {
      indexAxis: axis,
      maintainAspectRatio: false,
      plugins: {
        legend: { display: false },
        tooltip: { displayColors: false, callbacks: { label: ({ dataIndex }) => `${valueHead}: ${rows[dataIndex].cells[1].textContent}` } },
      },
      scales: {
        [axis]: {
          grid: { display: false },
          title: { display: !isAcross, text: nameHead },
          ticks: { autoSkip: false, maxRotation: 0, callback: (n) => (isAcross ? shortened(names[n]) : parseInt(names[n])) },
        },
        [isAcross ? "x" : "y"]: {
          max: most && Number(most),
          title: { display: true, text: valueHead },
          ticks: { precision: 0, maxRotation: 0, callback: (value) => (most ? `${value}%` : value) },
        },
      },
    },
  });
}

const find = document.getElementById("find");

function search() {
  const rows = [...document.querySelectorAll("#class tbody tr")];
  for (const row of rows) row.hidden = !isFound(row.dataset.find, find.value);
  document.getElementById("nobody").hidden = rows.some((row) => !row.hidden);
}

find.addEventListener("input", search);
find.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) document.querySelector("#class tbody tr:not([hidden]) a")?.click();
});
addEventListener("pageshow", search);
