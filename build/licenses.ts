import fs from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/;

function noticeFor(folder: string): string {
  const { name, version, license, author } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const texts = fs
    .readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice|third.party)/i.test(file))
    .map((file) => fs.readFileSync(path.join(folder, file), 'utf8').trim());
  // A few packages have no license file, and state the terms in their README or only name them.
  const inReadme = (): string | undefined =>
    /^Copyright.*?SOFTWARE\.$/ms.exec(fs.readFileSync(path.join(folder, 'README.md'), 'utf8'))?.[0];
  const terms =
    texts.join('\n\n') || inReadme() || `Copyright ${author?.name ?? author}. Used under the ${license} license.`;
  return `${name} ${version} (${license})\n\n${terms}\n`;
}

/** The notices of every package that one of these files belongs to, and some others. */
export function licensesOf(files: readonly string[], others: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[1] ?? []));
  return [...folders]
    .map(noticeFor)
    .concat(others)
    .sort()
    .join(`\n${'-'.repeat(80)}\n\n`);
}
