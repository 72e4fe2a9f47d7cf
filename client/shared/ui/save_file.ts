// An app on an iPhone's home screen has no Back button, so a file that replaced its page would be a dead end.

const IS_APP = globalThis.matchMedia?.("(display-mode: standalone)").matches;

export function saveFile(file: File) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
    target: "_blank",
  });
  // Sharing rejects when the person closes the share sheet, which is no error.
  if (IS_APP && navigator.canShare?.({ files: [file] })) navigator.share({ files: [file] }).catch(() => {});
  else link.click();
}
