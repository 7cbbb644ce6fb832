// Reads localStorage in bulk: one crossing from Python is much quicker than thousands.

/** One JSON object of every item whose key has the prefix. Throws where storage is blocked. */
function storedItems(prefix) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)])));
}
