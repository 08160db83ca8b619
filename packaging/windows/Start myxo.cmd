@echo off
cd /d "%~dp0"
bin\myxo.exe --open-panel
if not "%errorlevel%"=="0" pause
