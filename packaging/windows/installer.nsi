; Installs Harpan for the current user. package.sh defines VERSION, FILES, ICON and OUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Harpan"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Harpan"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Harpan"
!define FILE_TYPE_KEY "Software\Classes\Harpan.Game"
!define EXTENSION_KEY "Software\Classes\.harpan"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\harpan.exe"

!include MUI2.nsh
!include FileFunc.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Swedish
LangString FileType ${LANG_ENGLISH} "Harpan game"
LangString FileType ${LANG_SWEDISH} "Harpan-parti"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Harpan"
VIAddVersionKey /LANG=0 FileDescription "Harpan installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "© The Harpan developers"

Section
  SetOutPath "$INSTDIR"
  File "${FILES}/harpan.exe" "${FILES}/LICENSE.txt" "${FILES}/THIRD-PARTY.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Harpan.lnk" "$INSTDIR\harpan.exe"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "Harpan.Game"
  WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(FileType)"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "$INSTDIR\harpan.exe,0"
  WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"$INSTDIR\harpan.exe" --no-terminal "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Harpan"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\harpan.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Harpan developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  ${RefreshShellIcons}
SectionEnd

; The player's games and settings are elsewhere, and stay.
Section Uninstall
  Delete "$INSTDIR\harpan.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Harpan.lnk"
  DeleteRegKey HKCU "${EXTENSION_KEY}"
  DeleteRegKey HKCU "${FILE_TYPE_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${RefreshShellIcons}
SectionEnd
