{ What console programs use of Windows, on other systems. Pauses and sounds are left out. }
unit windows;

interface

const
  CP_UTF8 = 65001;

procedure SetConsoleCP(CodePage: LongInt);
procedure SetConsoleOutputCP(CodePage: LongInt);
procedure SetConsoleTitle(Title: PChar);
procedure Sleep(Milliseconds: LongInt);
procedure Beep(Frequency, Milliseconds: LongInt);

implementation

procedure SetConsoleCP(CodePage: LongInt); begin end;
procedure SetConsoleOutputCP(CodePage: LongInt); begin end;
procedure SetConsoleTitle(Title: PChar); begin end;
procedure Sleep(Milliseconds: LongInt); begin end;
procedure Beep(Frequency, Milliseconds: LongInt); begin end;

end.
