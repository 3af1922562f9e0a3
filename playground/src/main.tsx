import "./styles/base.css";
import "./styles/controls.css";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/status.css";
import "./styles/play.css";
import "./styles/answers.css";

import { render } from "preact";

import { App } from "./app";
import { guardDoubleClicks } from "./ui/double-click";
import { keepFocus } from "./ui/focus";
import { restoreTheme } from "./ui/theme";

restoreTheme();
guardDoubleClicks();
keepFocus();
render(<App />, document.body);
