export type ExportFormat = 'gif' | 'page' | 'wav' | 'replay' | 'asciicast';

const FORMATS_BY_ENDING: Readonly<Record<string, ExportFormat>> = {
  '.gif': 'gif',
  '.html': 'page',
  '.htm': 'page',
  '.wav': 'wav',
  '.vgr': 'replay',
};

/** Endings by which other programs expect something that export does not write. */
const OTHER_FORMAT_ENDINGS = [
  'apng avif bmp heic ico jpeg jpg jxl png svg tif tiff webp',
  '3gp avi flv m4v mkv mov mp4 mpeg mpg ogv webm wmv',
  'aac aif aiff flac m4a mid midi mp3 oga ogg opus wma',
  'csv doc docx js md pdf pptx rtf xhtml xlsx xml yaml yml',
  '7z br bz2 gz rar tar tgz xz zip zst',
  'tape ttyrec',
].flatMap((group) => group.split(' ').map((ending) => `.${ending}`));

const endingOf = (fileName: string): string =>
  /\.[^.]*$/.exec(fileName.trimEnd().toLowerCase())?.[0] ?? '';

export const chooseFormat = (fileName: string): ExportFormat =>
  FORMATS_BY_ENDING[endingOf(fileName)] ?? 'asciicast';

/** Returns the name's ending, such as `.mp4`, if it promises a format that is not written. */
export const findOtherFormatEnding = (fileName: string): string | null =>
  OTHER_FORMAT_ENDINGS.find((ending) => ending === endingOf(fileName)) ?? null;
