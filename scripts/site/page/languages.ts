// Shows each listing in the language that the reader chose last. Without this script, both show.

const LANGUAGE = 'dualmr-guide-language';

function choose(language: string): void {
  document.documentElement.dataset.language = language;
  for (const tab of tabs) tab.ariaPressed = `${tab.value === language}`;
}

const tabs = document.querySelectorAll<HTMLButtonElement>('.language-tabs button');
for (const tab of tabs) {
  tab.onclick = () => {
    // The listings above change their height, and this one should stay under the pointer.
    const before = tab.getBoundingClientRect().top;
    choose(tab.value);
    scrollBy({ top: tab.getBoundingClientRect().top - before, behavior: 'instant' });
    localStorage.setItem(LANGUAGE, tab.value);
  };
}
choose(localStorage.getItem(LANGUAGE) === 'ts' ? 'ts' : 'java');
