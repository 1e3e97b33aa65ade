import { openStorage } from '../../api/store/storage.ts';

/** Shared by all tabs, and kept for good. */
export const browserStore = openStorage('localStorage');
/** This tab's own; it outlives a reload. */
export const tabStore = openStorage('sessionStorage');
