// A line at the top of the page, which fades.

export function tell(message) {
  const notice = document.getElementById("notice");
  notice.textContent = message;
  notice.animate({ opacity: [1, 1, 1, 1, 0] }, 6000);
}
