// A plain script in the page's head, so that the chosen look is there before the first paint.

{
  const dark = matchMedia("(prefers-color-scheme: dark)");

  /** @param {string} key */
  const setting = (key) => {
    try {
      return JSON.parse(localStorage.getItem(`elevator.${key}`) ?? "null");
    } catch {
      return null;
    }
  };

  const apply = () => {
    const theme = setting("theme") ?? "auto";
    const { classList } = document.documentElement;
    classList.toggle("dark", theme === "dark" || (theme === "auto" && dark.matches));
    classList.toggle("four-colours", setting("fourColours") === true);
  };

  apply();
  dark.addEventListener("change", apply);
  addEventListener("look", apply);
}
