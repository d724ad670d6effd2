import BookOpen from '@lucide/svelte/icons/book-open';
import NotebookPen from '@lucide/svelte/icons/notebook-pen';
import { words } from '../table/words';
import { t } from './strings';

/** The other screens that the home screen leads to. */
export const links = () => [
  { href: '/sheet', icon: NotebookPen, title: t.sheet, text: t.sheetWhy },
  { href: '/rules', icon: BookOpen, title: words.rules, text: t.rulesWhy },
];
