/** Handing the player a file. */

export function download(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  // Safari reads the file only after the player has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 300_000);
}
