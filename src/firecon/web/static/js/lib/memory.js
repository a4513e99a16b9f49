// What this browser remembers. All that matters is in the server's library, not here.

export function remembered(name, otherwise = null) {
  return JSON.parse(localStorage.getItem(`firecon ${name}`)) ?? otherwise;
}

export function remember(name, value) {
  localStorage.setItem(`firecon ${name}`, JSON.stringify(value));
}
