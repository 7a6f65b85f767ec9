// Reading what scripts/web has packed into the page.

function unpack(id) {
  const text = atob(document.getElementById(id).textContent);
  // `Uint8Array.from` with a function takes many times as long.
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}
