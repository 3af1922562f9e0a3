import "./styles/base.css";
import "./styles/controls.css";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/play.css";
import "./styles/answers.css";

import { render } from "preact";

import { App } from "./app";
import { restoreTheme } from "./ui/theme";

restoreTheme();
render(<App />, document.body);
