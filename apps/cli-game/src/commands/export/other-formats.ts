/** Endings by which other programs expect something that export does not write. */
const OTHER_FORMAT_ENDINGS = [
  'apng avif bmp gif heic ico jpeg jpg jxl png svg tif tiff webp',
  '3gp avi flv m4v mkv mov mp4 mpeg mpg ogv webm wmv',
  'aac aif aiff flac m4a mid midi mp3 oga ogg opus wma',
  'csv doc docx htm html js md pdf pptx rtf xhtml xlsx xml yaml yml',
  '7z br bz2 gz rar tar tgz xz zip zst',
  'tape ttyrec vgr',
].flatMap((group) => group.split(' ').map((ending) => `.${ending}`));

const normalize = (fileName: string): string => fileName.trimEnd().toLowerCase();

export const isWavName = (fileName: string): boolean => normalize(fileName).endsWith('.wav');

/** Returns the name's ending, such as `.gif`, if it promises a format other than asciicast or WAV. */
export function findOtherFormatEnding(fileName: string): string | null {
  const name = normalize(fileName);
  return OTHER_FORMAT_ENDINGS.find((ending) => name.endsWith(ending)) ?? null;
}
