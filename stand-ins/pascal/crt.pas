{ The real unit reads and writes the console itself, past the input and the output. Here a key is
  soon there, and takes nothing from the input. Colours, sounds and pauses are left out. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; C40 = CO40; C80 = CO80; Mono = 7; Font8x8 = 256;
  ScreenWidth = 80; ScreenHeight = 25;

var
  TextAttr: Byte = LightGray;
  LastMode: Word = CO80;
  WindMin: Word = 0;
  WindMax: Word = $184F;
  WindMinX: LongInt = 1;
  WindMinY: LongInt = 1;
  WindMaxX: LongInt = ScreenWidth;
  WindMaxY: LongInt = ScreenHeight;
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;

function KeyPressed: Boolean;
function ReadKey: Char;
procedure ClrScr;
procedure GotoXY(X, Y: LongInt);
function WhereX: LongInt;
function WhereY: LongInt;
procedure AssignCrt(var F: Text);
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure TextMode(Mode: LongInt);
procedure Window(X1, Y1, X2, Y2: LongInt);
procedure TextColor(Color: LongInt);
procedure TextBackground(Color: LongInt);
procedure LowVideo;
procedure HighVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;
procedure Delay(Milliseconds: LongInt);
procedure Sound(Hertz: LongInt);
procedure NoSound;

implementation

var
  Looks, Presses: LongInt;
  Column: LongInt = 1;
  Row: LongInt = 1;

{ A key comes only after very many looks. So a wait for it ends, and so does emptying the keyboard,
  but a search that a key would break off goes on. }
function KeyPressed: Boolean;
begin
  Looks := (Looks + 1) mod 10000000;
  KeyPressed := Looks = 0;
end;

{ Each key that ends a loop comes in turn: Enter, Esc, no and quit. }
function ReadKey: Char;
const
  Keys: array[0..4] of Char = #13#27'nNq';
begin
  ReadKey := Keys[Presses mod 5];
  Inc(Presses);
end;

procedure ClrScr; begin Write(#27'[2J'); end;

procedure GotoXY(X, Y: LongInt);
begin
  Column := X;
  Row := Y;
  Write(#27'[', Y, ';', X, 'H');
end;

function WhereX: LongInt; begin WhereX := Column; end;
function WhereY: LongInt; begin WhereY := Row; end;
procedure AssignCrt(var F: Text); begin Assign(F, ''); end;
procedure ClrEol; begin end;
procedure InsLine; begin end;
procedure DelLine; begin end;
procedure TextMode(Mode: LongInt); begin end;
procedure Window(X1, Y1, X2, Y2: LongInt); begin end;
procedure TextColor(Color: LongInt); begin end;
procedure TextBackground(Color: LongInt); begin end;
procedure LowVideo; begin end;
procedure HighVideo; begin end;
procedure NormVideo; begin end;
procedure CursorOn; begin end;
procedure CursorOff; begin end;
procedure CursorBig; begin end;
procedure Delay(Milliseconds: LongInt); begin end;
procedure Sound(Hertz: LongInt); begin end;
procedure NoSound; begin end;

end.
