// The best time outlives the page, where the browser allows that.
const KEY = 'crayon-hills-best';

export function loadBestTime(): number {
  try {
    const seconds = Number(localStorage.getItem(KEY));
    return seconds > 0 ? seconds : Infinity;
  } catch {
    return Infinity;
  }
}

export function saveBestTime(seconds: number): void {
  try {
    localStorage.setItem(KEY, String(seconds));
  } catch {
    // Storage is blocked or full. The time still counts until the page is closed.
  }
}
